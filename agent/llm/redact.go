package llm

import (
	"regexp"
	"strings"

	"agentsolve/internal/plain"
)

const (
	redacted = "[redacted]"
	// tellingBytes of a key in a row do not occur by chance. Matching runs this
	// long also catches a key that a server has shortened or partly escaped.
	tellingBytes = 16
	// shortestSecret tells a key from a placeholder such as "x" or "ollama",
	// whose removal would wreck the programs that a model writes.
	shortestSecret = 8
	// maxQuoteRunes keeps a server's own words to a few lines of a terminal.
	maxQuoteRunes = 300
	// maxQuoteScan bounds the work on a huge message. It is far beyond what is shown.
	maxQuoteScan = 64 << 10
)

// redactor removes a key from text.
type redactor struct {
	key   string
	width int             // of each piece; 0 for a placeholder
	piece map[string]bool // every run of that many bytes in the key
}

func newRedactor(key string) redactor {
	r := redactor{key: key}
	if len(key) >= shortestSecret {
		r.width, r.piece = min(len(key), tellingBytes), map[string]bool{}
		for i := range len(key) - r.width + 1 {
			r.piece[key[i:i+r.width]] = true
		}
	}
	return r
}

// text replaces the key, and any long run of it, and changes nothing else.
func (r redactor) text(s string) string {
	if r.width == 0 {
		return s
	}
	var out strings.Builder
	hiddenUntil := 0
	for i := range len(s) {
		if end := i + r.width; end <= len(s) && r.piece[s[i:end]] {
			if i >= hiddenUntil {
				out.WriteString(redacted)
			}
			hiddenUntil = end
		}
		if i >= hiddenUntil {
			out.WriteByte(s[i])
		}
	}
	return out.String()
}

// line makes a message safe to show. The key goes last, since dropping control
// characters could join its parts.
func (r redactor) line(s string) string { return r.text(plain.Line(s)) }

// quote makes a server's words safe and short. Here even a placeholder goes,
// where it stands as a word, as does a key that the server has half masked.
func (r redactor) quote(s string) string {
	s = r.line(strings.Join(strings.Fields(s[:min(len(s), maxQuoteScan)]), " "))
	pattern := `[\w-]+\*{3,}[\w-]*`
	if r.key != "" && r.width == 0 {
		pattern += `|\b` + regexp.QuoteMeta(strings.ToValidUTF8(r.key, "")) + `\b`
	}
	runes := []rune(regexp.MustCompile(pattern).ReplaceAllLiteralString(s, redacted))
	if len(runes) > maxQuoteRunes {
		return string(runes[:maxQuoteRunes]) + "..."
	}
	return string(runes)
}
