package llm

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"unicode"

	"agentsolve/internal/plain"
)

const (
	redacted = "[redacted]"
	// tellingBytes of a key in a row do not occur by chance. Matching runs this
	// long also catches a key that a server has shortened.
	tellingBytes = 16
	// shortestSecret tells a key from a placeholder such as "x" or "ollama",
	// whose removal would wreck the programs that a model writes.
	shortestSecret = 8
	// maxQuoteRunes keeps a server's own words to a few lines of a terminal.
	maxQuoteRunes = 300
	// maxQuoteScan bounds the work on a huge message. It is far beyond what is shown.
	maxQuoteScan = 64 << 10
)

// redactor removes the key and the headers' values from text.
type redactor struct {
	// pieces holds, by their length, all telling runs of bytes in the secrets, as
	// they are and as URLs and JSON escape them.
	pieces map[int]map[string]bool
	// words are too ordinary to remove from a model's reply.
	words []string
}

func newRedactor(key string, headers http.Header) redactor {
	r := redactor{pieces: map[int]map[string]bool{}}
	r.add(key, len(key) < shortestSecret)
	for _, values := range headers {
		for _, value := range values {
			_, credential, _ := strings.Cut(value, " ") // as in "Bearer TOKEN"
			for _, secret := range []string{value, credential} {
				// A header may hold a plain name, which a program may hold too.
				isName := len(secret) < tellingBytes && !strings.ContainsFunc(secret, func(r rune) bool { return !unicode.IsLetter(r) })
				r.add(secret, isName || len(secret) < shortestSecret)
			}
		}
	}
	return r
}

func (r *redactor) add(secret string, ordinary bool) {
	if ordinary {
		if secret = strings.ToValidUTF8(secret, ""); secret != "" {
			r.words = append(r.words, secret)
		}
		return
	}
	width := min(len(secret), tellingBytes)
	if r.pieces[width] == nil {
		r.pieces[width] = map[string]bool{}
	}
	for _, form := range []string{secret, url.QueryEscape(secret), strings.ReplaceAll(secret, "/", `\/`)} {
		for i := range len(form) - width + 1 {
			r.pieces[width][form[i:i+width]] = true
		}
	}
}

// text replaces each secret, and any long run of one, and changes nothing else.
func (r redactor) text(s string) string {
	if len(r.pieces) == 0 {
		return s
	}
	var out strings.Builder
	hiddenUntil := 0
	for i := range len(s) {
		for width, pieces := range r.pieces {
			if end := i + width; end <= len(s) && pieces[s[i:end]] {
				if i >= hiddenUntil {
					out.WriteString(redacted)
				}
				hiddenUntil = max(hiddenUntil, end)
			}
		}
		if i >= hiddenUntil {
			out.WriteByte(s[i])
		}
	}
	return out.String()
}

// line makes a message safe to show.
func (r redactor) line(s string) string { return plain.Line(r.text(s)) }

// quote makes a server's words safe and short. Here even a placeholder goes,
// where it stands as a word, as does a key that the server has half masked.
func (r redactor) quote(s string) string {
	s = r.line(s[:min(len(s), maxQuoteScan)])
	pattern := `[\w-]+\*{3,}[\w-]*`
	for _, word := range r.words {
		pattern += `|\b` + regexp.QuoteMeta(word) + `\b`
	}
	return plain.Clip(regexp.MustCompile(pattern).ReplaceAllLiteralString(s, redacted), maxQuoteRunes)
}
