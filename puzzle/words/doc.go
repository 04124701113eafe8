// Package words is the embedded English word list: SCOWL up to size 70, whose
// terms are in the NOTICE file beside this one, and some 200 recent words.
//
// Words are spelt in the capitals A to Z. A word's rank is the size of the
// smallest SCOWL list that holds it, from 10 for the commonest words to 70.
// Names, such as APRIL and OHIO, rank 70, and the recent words, such as APP, 40.
//
// [Rank] looks a word up, [OfLength] lists words, and a [Prefix] walks the
// list a letter at a time. The list is searched where it lies in the program,
// so there is nothing to load, and any number of goroutines may use it.
package words
