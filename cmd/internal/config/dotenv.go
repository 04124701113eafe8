package config

import (
	"regexp"
	"strings"
)

// A fileValue is what a .env file says of one variable.
type fileValue struct {
	text string
	// borrowed lists the parts of text that ${NAME} took from the environment.
	borrowed []string
	// badLine is the number of the variable's line if that can't be read, or else 0.
	badLine int
}

var (
	// assignment matches a line up to its value. A colon may stand for "=".
	assignment = regexp.MustCompile(`^[ \t]*(?:export[ \t]+)?'?([^\s=:#']+)'?[ \t]*(=|:[ \t])`)
	// quoted matches a value in quotes, which may span lines, to its last line's end.
	quoted = regexp.MustCompile(`^[ \t]*(?s:"((?:\\.|[^"\\])*)"|'((?:\\.|[^'\\])*)')[ \t]*(?:#.*)?(?:\n|$)`)
	// comment ends a value that is not in quotes.
	comment = regexp.MustCompile(`[ \t]#.*`)
	// reference matches ${NAME}, ${NAME:-default} and $NAME.
	reference = regexp.MustCompile(`\$\{([^}:]*)(?::-([^}]*))?\}|\$(\w+)`)

	doubleEscapes = strings.NewReplacer(`\\`, `\`, `\"`, `"`, `\'`, `'`, `\n`, "\n", `\r`, "\r", `\t`, "\t")
	singleEscapes = strings.NewReplacer(`\\`, `\`, `\'`, `'`)
)

// dotenv holds the variables of a .env file.
type dotenv map[string]fileValue

// parseDotenv reads a file as python-dotenv does, since the file is often shared
// with Python programs. A line that assigns nothing is passed over.
func parseDotenv(text string, lookup func(string) (string, bool)) dotenv {
	file := dotenv{}
	text = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(text)
	for number := 1; text != ""; number++ {
		line, rest, _ := strings.Cut(text, "\n")
		if head := assignment.FindStringSubmatch(line); head != nil {
			name, value := head[1], strings.TrimSpace(comment.ReplaceAllString(line[len(head[0]):], ""))
			switch inside := quoted.FindStringSubmatch(text[len(head[0]):]); {
			case inside != nil:
				file[name] = file.expand(doubleEscapes.Replace(inside[1])+singleEscapes.Replace(inside[2]), lookup)
				rest = text[len(head[0])+len(inside[0]):]
				number += strings.Count(inside[1]+inside[2], "\n")
			case strings.HasPrefix(value, `"`), strings.HasPrefix(value, "'"):
				file[name] = fileValue{badLine: number}
			default:
				file[name] = file.expand(value, lookup)
			}
		}
		text = rest
	}
	return file
}

// maxValueBytes stops references that double a value line after line.
const maxValueBytes = 64 << 10

// expand fills in ${NAME} from the environment, or else from the file so far.
// $NAME is filled in only if the file has set NAME, and otherwise stays as it is.
func (file dotenv) expand(text string, lookup func(string) (string, bool)) fileValue {
	var v fileValue
	budget := maxValueBytes
	v.text = reference.ReplaceAllStringFunc(text, func(match string) string {
		parts := reference.FindStringSubmatch(match)
		name, fallback, bare := parts[1]+parts[3], parts[2], parts[3] != ""
		found, known := file[name]
		if value, set := lookup(name); set && !bare {
			found, known = fileValue{text: value, borrowed: strings.Fields(value)}, true
		}
		budget -= len(found.text)
		switch {
		case known && budget >= 0:
			v.borrowed, v.badLine = append(v.borrowed, found.borrowed...), max(v.badLine, found.badLine)
			return found.text
		case bare:
			return match
		}
		return fallback
	})
	return v
}
