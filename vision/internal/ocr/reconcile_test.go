package ocr

import (
	"image"
	"reflect"
	"strings"
	"testing"

	"agentsolve/puzzle/words"
)

func reading(text string, confidences ...float64) []word {
	var words []word
	for i, field := range strings.Fields(text) {
		words = append(words, word{text: field, confidence: confidences[i]})
	}
	return words
}

func TestReconcile(t *testing.T) {
	for name, test := range map[string]struct {
		readings [][]word
		want     Text
	}{
		"no ink":                {nil, Text{}},
		"no words":              {[][]word{nil, nil}, Text{}},
		"one clear reading":     {[][]word{reading("Red fox", 95, 90)}, Text{"Red fox", true}},
		"one middling reading":  {[][]word{reading("Red fox", 70, 70)}, Text{"Red fox", false}},
		"two that agree":        {[][]word{reading("Red fox", 70, 70), reading("Red fox.", 30, 30)}, Text{"Red fox", true}},
		"two that differ":       {[][]word{reading("Red fox", 80, 80), reading("Rod fax", 70, 70)}, Text{"Red fox", false}},
		"the best of each word": {[][]word{reading("Rod fox", 60, 95), reading("Red fax", 95, 50)}, Text{"Red fox", true}},
		"letters beat digits":   {[][]word{reading("4 fox", 90, 95), reading("A fox", 80, 95)}, Text{"A fox", true}},
		"look-alikes":           {[][]word{reading("| hide {well}", 10, 95, 95)}, Text{"I hide (well)", true}},
	} {
		if got := reconcile(test.readings, nil); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestReconcileWithALexicon(t *testing.T) {
	twice := func(text string, confidences ...float64) [][]word {
		return [][]word{reading(text, confidences...), reading(text, confidences...)}
	}
	for name, test := range map[string]struct {
		readings [][]word
		want     Text
	}{
		"the commoner word":    {[][]word{reading("My daily", 96, 88), reading("My dally", 96, 96)}, Text{"My daily", true}},
		"a slip in both":       {twice("(Alr) pnces", 87, 91), Text{"(Air) prices", true}},
		"a name's last letter": {twice("Bali Mali", 80, 80), Text{"Bali Mali", true}},
		"a clear odd word":     {twice("Alr", 95), Text{"Alr", true}},
		"large type":           {[][]word{reading("Alr", 87)}, Text{"Alr", true}},
		"agreed and listed":    {twice("Farmer's", 15), Text{"Farmer's", true}},
		"agreed and unlisted":  {twice("Xq", 15), Text{"Xq", false}},
	} {
		if got := reconcile(test.readings, words.Rank); got != test.want {
			t.Errorf("%s: got %+v, want %+v", name, got, test.want)
		}
	}
}

func TestParseWordsSkipsAllButWords(t *testing.T) {
	table := "level\tpage_num\tblock_num\tpar_num\tline_num\tword_num\tleft\ttop\twidth\theight\tconf\ttext\n" +
		"4\t1\t1\t1\t1\t0\t30\t28\t90\t24\t-1\t\n" +
		"5\t1\t1\t1\t1\t1\t30\t28\t40\t24\t96.5\tRed\r\n" +
		"5\t1\t1\t1\t1\t2\t80\t28\t40\t24\t95\t \n"
	if got, want := parseWords(table), []word{{"Red", image.Rect(30, 28, 70, 52), 96.5}}; !reflect.DeepEqual(got, want) {
		t.Errorf("got %v, want %v", got, want)
	}
}
