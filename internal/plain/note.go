package plain

// UnsureNote starts each line that is printed under the reading of a refused picture.
// Every text form passes over such lines, so that the reading can be mended and given back.
const UnsureNote = "# unsure:"
