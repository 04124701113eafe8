package prompts

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"agentsolve/internal/plain"
)

const (
	formatVersion = 1
	headerMark    = "---"
)

// A header holds the settings at the top of a prompt file.
type header struct {
	description string
	tools       Tools
}

// splitHeader reads the optional "key: value" lines between two headerMarks.
// In body they are a comment, so that the template's lines keep their numbers.
// Its errors start with a line number.
func splitHeader(source string) (head header, body string, err error) {
	head = header{tools: GoWithLP}
	lines := strings.Split(source, "\n")
	if strings.TrimSpace(lines[0]) != headerMark {
		return head, source, nil
	}
	end := 1 + slices.IndexFunc(lines[1:], func(line string) bool { return strings.TrimSpace(line) == headerMark })
	if end == 0 {
		return head, "", fmt.Errorf("1: the header has no closing line of %s", headerMark)
	}
	for i := 1; i < end; i++ {
		if err := head.set(strings.TrimSpace(lines[i])); err != nil {
			return head, "", fmt.Errorf("%d: %w", i+1, err)
		}
	}
	return head, "{{/*" + strings.Repeat("\n", end+1) + "*/}}" + strings.Join(lines[end+1:], "\n"), nil
}

// set applies one line of a header.
func (h *header) set(line string) error {
	if line == "" || strings.HasPrefix(line, "#") {
		return nil
	}
	key, value, _ := strings.Cut(line, ":")
	value, _, _ = strings.Cut(value, " #")
	value = strings.Trim(value, " \t\"")
	switch strings.TrimSpace(key) {
	case "format_version":
		if value != strconv.Itoa(formatVersion) {
			return fmt.Errorf("format_version is %q, but this agentsolve reads only %d: upgrade it", value, formatVersion)
		}
	case "description":
		h.description = value
	case "tools":
		if h.tools = Tools(value); !slices.Contains([]Tools{NoTools, PlainGo, GoWithLP, GoWithCP}, h.tools) {
			return fmt.Errorf("tools is %q: use %s, %s, %s or %s", value, NoTools, PlainGo, GoWithLP, GoWithCP)
		}
	default:
		return fmt.Errorf("unknown key %q: %s", key, plain.Suggest(key, []string{"format_version", "description", "tools"}))
	}
	return nil
}
