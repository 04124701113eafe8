package cli

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"image"
	"os/exec"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"time"

	"agentsolve/cmd/internal/config"
	"agentsolve/internal/plain"
	"agentsolve/tools/sandbox"
	"agentsolve/vision"
)

// checkTimeout bounds each check, a model's first reply included.
const checkTimeout = 30 * time.Second

// A finding is one line of the doctor's report.
type finding struct {
	Name   string `json:"name"`
	OK     bool   `json:"ok"`
	Detail string `json:"detail"` // what works, or how to mend it
}

func found(name, works string, err error) finding {
	if err != nil {
		return finding{name, false, withCure(err)}
	}
	return finding{name, true, works}
}

// Doctor says what works here and how to mend the rest. It calls a model only
// if one is named. What it finds is no error.
func (a *App) Doctor(ctx context.Context, o config.Model) error {
	var findings []finding
	for _, check := range []func(context.Context) []finding{
		checkPictures, checkDisplay, checkSandbox,
		func(ctx context.Context) []finding { return []finding{a.checkModel(ctx, o)} },
		checkBuild,
	} {
		limited, cancel := context.WithTimeout(ctx, checkTimeout)
		findings = append(findings, check(limited)...)
		cancel()
	}
	if err := ctx.Err(); err != nil {
		return err
	}
	if a.JSON {
		return a.writeJSON(map[string][]finding{"checks": findings})
	}
	var text bytes.Buffer
	for _, f := range findings {
		mark := "no"
		if f.OK {
			mark = "ok"
		}
		fmt.Fprintf(&text, "%s  %-20s %s\n", mark, f.Name, plain.Line(f.Detail))
	}
	return a.write(text.Bytes())
}

// checkBuild says which build this is, and what it lacks.
func checkBuild(context.Context) []finding {
	kind := "full, with OpenCV"
	if info, ok := debug.ReadBuildInfo(); ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "CGO_ENABLED", Value: "0"}) {
		kind = "portable, which lacks --play, and screen capture except on Wayland"
	}
	return []finding{found("build", fmt.Sprintf("%s (%s/%s)", kind, runtime.GOOS, runtime.GOARCH), nil)}
}

func checkPictures(ctx context.Context) []finding {
	const side = 256 // large enough to be searched
	_, err := vision.Read(ctx, image.NewRGBA(image.Rect(0, 0, side, side)), vision.Options{})
	if errors.Is(err, vision.ErrNoBoard) {
		err = nil
	}
	return []finding{
		found("images", "PNG, JPEG, WebP and BMP screenshots are read", err),
		found("text reading", "Tesseract reads the clues of Pinpoint and Crossclimb", cmp.Or(err, checkTesseract(ctx))),
	}
}

func checkTesseract(ctx context.Context) error {
	languages, err := exec.CommandContext(ctx, "tesseract", "--list-langs").CombinedOutput()
	if err != nil || !slices.Contains(strings.Fields(string(languages)), "eng") {
		return vision.ErrNoTesseract
	}
	return nil
}

func checkSandbox(ctx context.Context) []finding {
	ran, err := sandbox.Run(ctx, "package main\nfunc main() {}", sandbox.Options{})
	if err == nil && ran.Failure != nil {
		err = errors.New(ran.Failure.Message)
	}
	findings := []finding{found("sandbox", "programs run in a child process", err)}
	for _, layer := range sandbox.Layers(ctx) {
		findings = append(findings, finding{"sandbox: " + layer.Name, layer.On, layer.Detail})
	}
	return findings
}

func (a *App) checkModel(ctx context.Context, o config.Model) finding {
	if err := a.readyModel(ctx, &o); err != nil {
		return found("model", "", err)
	}
	name := a.Env.ModelName(o)
	if name == "" {
		advice, err := a.Env.NoModelAdvice(o)
		if err == nil {
			err = errors.New("none is named, and only the agent, Pinpoint and Crossclimb need one; " + advice)
		}
		return found("model", "", err)
	}
	client, err := a.Env.Connect(name, o, a.notify)
	if err == nil {
		_, err = client.Call(ctx, "Reply with the one word OK.")
	}
	if errors.Is(err, context.DeadlineExceeded) {
		err = fmt.Errorf("%s did not reply in %v; check that its server is running", name, checkTimeout)
	}
	return found("model", name+" replies", err)
}
