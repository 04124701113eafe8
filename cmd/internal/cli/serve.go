package cli

import (
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"net"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strconv"
	"strings"

	"agentsolve"
	"agentsolve/cmd/internal/config"
	"agentsolve/cmd/internal/web"
)

// DefaultPort is tried first, since a browser keeps a game in progress by the page's address.
const DefaultPort = 8437

// ServeOptions configure the server.
type ServeOptions struct {
	// Port is nil for DefaultPort, or any free port if that one is taken.
	Port *int
	// LAN listens on every network, and asks for a token.
	LAN bool
	// NoOpen keeps a terminal's user from having the page opened for them.
	NoOpen bool
	Model  config.Model
}

// Serve offers the page and the API until ctx ends.
func (a *App) Serve(ctx context.Context, o ServeOptions) error {
	if err := a.Env.PickModel(ctx, &o.Model, a.notify); err != nil {
		return Usage(err)
	}
	agentOptions, err := a.Env.AgentOptions(o.Model, a.notify)
	if err != nil {
		return Usage(err)
	}
	settings := web.Config{Options: agentsolve.Options{Agent: agentOptions, ModelName: a.Env.ModelName(o.Model), Games: config.FileDefinitions(a.knownGames())}}
	if o.LAN {
		settings.Token = rand.Text()
	}
	listener, err := listen(ctx, o)
	if err != nil {
		return err
	}
	defer listener.Close()
	local := web.Address("127.0.0.1", listener, settings.Token)
	if err := a.announce(local, listener, settings); err != nil {
		return err
	}
	if !o.NoOpen && !a.JSON && isTerminal(a.Stdout) {
		a.openInBrowser(local)
	}
	if a.Env.Get("GOMEMLIMIT") == "" {
		debug.SetMemoryLimit(web.MemoryTarget)
	}
	return web.New(settings).Serve(ctx, listener)
}

func listen(ctx context.Context, o ServeOptions) (net.Listener, error) {
	host, port := "127.0.0.1", DefaultPort
	if o.LAN {
		host = "0.0.0.0"
	}
	if o.Port != nil {
		port = *o.Port
	}
	listener, err := new(net.ListenConfig).Listen(ctx, "tcp4", net.JoinHostPort(host, strconv.Itoa(port)))
	if err != nil && o.Port == nil {
		o.Port = new(0)
		return listen(ctx, o)
	}
	if failure, ok := errors.AsType[*net.OpError](err); ok {
		return nil, usagef("can't listen on port %d (%v); choose another with --port, or 0 for any that is free", port, failure.Err)
	}
	return listener, err
}

// announce says where the page is. The first line holds the address on this machine.
func (a *App) announce(local string, listener net.Listener, settings web.Config) error {
	var others []string
	if settings.Token != "" {
		for _, host := range web.NetworkHosts() {
			others = append(others, web.Address(host, listener, settings.Token))
		}
		if others == nil {
			a.warn("this machine is on no network, so no phone can reach it; connect it, and start again")
		}
	}
	if a.JSON {
		return a.writeJSON(struct {
			URL   string   `json:"url"`
			LAN   []string `json:"lan,omitempty"`
			Token string   `json:"token,omitempty"`
		}{local, others, settings.Token})
	}
	var text strings.Builder
	fmt.Fprintf(&text, "agentsolve is at %s\n", local)
	if others != nil {
		fmt.Fprintf(&text, "\nOn a phone on the same network, scan this code:\n\n%s\nor open %s\n\n",
			web.QRCode(others[0], a.colour()), strings.Join(others, "\n     or "))
	}
	if err := a.write([]byte(text.String())); err != nil {
		return err
	}
	if settings.Token == "" {
		a.note("For a phone, add --lan.")
	} else {
		a.note("Anyone on the network who has the token can use this server, and traffic is not encrypted.")
	}
	if name := settings.Options.ModelName; name != "" {
		a.note("The model %s is asked about the clue games, and when a request says so.", name)
	}
	a.note("Ctrl-C stops the server.")
	return nil
}

// openInBrowser does its best: the address has been printed, so a failure needs no word.
func (a *App) openInBrowser(address string) {
	var command []string
	switch {
	case runtime.GOOS == "windows":
		command = []string{"rundll32", "url.dll,FileProtocolHandler", address}
	case runtime.GOOS == "darwin":
		command = []string{"open", address}
	case a.Env.Get("DISPLAY") != "" || a.Env.Get("WAYLAND_DISPLAY") != "":
		// In a session of its own, a browser that starts now outlives our Ctrl-C.
		command = []string{"setsid", "xdg-open", address}
	default:
		return
	}
	go func() { _ = exec.CommandContext(context.Background(), command[0], command[1:]...).Run() }()
}
