package category

import (
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// listMark stands in a phrase for whatever parts the items of a list.
const listMark = ","

const (
	// fillers frame a category without saying which it is.
	fillers = `a about after all also an another any are as associated at be before begin being both by
		called can category come common commonly compound contain could definition describe different do each
		end example famous find follow for form found from get has have in into is it item kind known made
		make may meaning might name need object of often on other part phrase place popular precede
		prefix related see seen some something sort start stuff such suffix term that the their them these
		they thing to type typically up use usually variety various way we what when where which who with
		word you your`
	// broadClasses tell something, but less than the word before them.
	broadClasses = `brand character company dish equipment film game genre maker movie owner score series
		title tool unit`
	numberWords = "zero one two three four five six seven eight nine ten eleven twelve"
)

// A phrase is a run of lower-case words and list marks. Its methods take a
// word's inflections for the word.
type phrase []string

var patterns = sync.OnceValue(func() (p struct{ token, remark, quotation *regexp.Regexp }) {
	p.token = regexp.MustCompile(`[\pL\pN]+(?:['’]s\b)?|[,;/|&\n]`)
	p.remark = regexp.MustCompile(`\([^()]*\)`)
	p.quotation = regexp.MustCompile(`(?:^|[\s\\])["“'‘](.+?)["”'’](?:$|[^\pL\pN])`)
	return p
})

// split drops case, accents, punctuation and possessives, and writes small
// numbers as digits.
func split(text string) phrase {
	text = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}, norm.NFKD.String(strings.TrimSpace(text)))
	words, numbers := patterns().token.FindAllString(text, -1), strings.Fields(numberWords)
	for i, word := range words {
		words[i] = strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
		if number := slices.Index(numbers, strings.TrimSuffix(word, "s")); number >= 0 {
			words[i] = strconv.Itoa(number)
		} else if word == "and" || word == "or" || strings.ContainsAny(word, ",;/|&\n") {
			words[i] = listMark
		}
	}
	return words
}

// withoutRemarks drops what is in brackets.
func withoutRemarks(text string) string { return patterns().remark.ReplaceAllString(text, "") }

// quoted returns the first text in quotation marks, or "".
func quoted(text string) string {
	if match := patterns().quotation.FindStringSubmatch(text); match != nil {
		return match[1]
	}
	return ""
}

func (p phrase) filter(keep func(word string) bool) phrase {
	return slices.DeleteFunc(slices.Clone(p), func(word string) bool { return !keep(word) })
}

// telling returns the words that say something about a category.
func (p phrase) telling() phrase {
	return p.filter(func(word string) bool { return word != listMark && !isFiller(word) })
}

func (p phrase) listMarks() int {
	return len(p.filter(func(word string) bool { return word == listMark }))
}

func (p phrase) without(other phrase) phrase {
	return p.filter(func(word string) bool { return !other.holds(phrase{word}) })
}

func (p phrase) equals(other phrase) bool { return slices.EqualFunc(p, other, sameWord) }

// holds reports whether part is in p, in one piece.
func (p phrase) holds(part phrase) bool {
	for start := 0; start+len(part) <= len(p); start++ {
		if p[start : start+len(part)].equals(part) {
			return true
		}
	}
	return false
}

func isFiller(word string) bool { return listed(fillers, word) }
func isBroad(word string) bool  { return listed(broadClasses, word) }

func listed(list, word string) bool {
	forms := stems(word)
	for entry := range strings.FieldsSeq(list) {
		if slices.Contains(forms, entry) {
			return true
		}
	}
	return false
}

func sameWord(a, b string) bool {
	return slices.ContainsFunc(stems(a), func(stem string) bool { return slices.Contains(stems(b), stem) })
}

// stems returns a word and whatever it may be a regular inflection of. Some are
// no words, which does no harm, since they match nothing.
func stems(word string) []string {
	// Shorter stems would make "bed" a form of "be".
	const shortest = 3
	found := []string{word}
	for _, rule := range [][2]string{
		{"s", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"},
		{"ses", "s"}, {"xes", "x"}, {"ches", "ch"}, {"shes", "sh"}, {"oes", "o"},
		{"ing", ""}, {"ing", "e"}, {"ed", ""}, {"ed", "e"}, {"ied", "y"},
	} {
		base, ok := strings.CutSuffix(word, rule[0])
		if stem := base + rule[1]; ok && len(stem) >= shortest && !strings.HasSuffix(word, "ss") {
			found = append(found, stem)
			if last := len(stem) - 1; rule[0] != "s" && rule[1] == "" && stem[last] == stem[last-1] {
				found = append(found, stem[:last]) // skipped, skip
			}
		}
	}
	return found
}
