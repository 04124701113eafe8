package llm

import (
	"encoding/json"
	"maps"
	"math"
	"slices"
	"strconv"
)

// object is a decoded JSON object. Servers differ too much in the shape of
// their replies for a struct to read them all.
type object = map[string]any

// asObject returns v if it is an object, and otherwise nil, which reads as empty.
func asObject(v any) object {
	o, _ := v.(object)
	return o
}

// asList returns v if it is an array, and otherwise nil.
func asList(v any) []any {
	list, _ := v.([]any)
	return list
}

// first returns the object that v, an array, starts with, or nil.
func first(v any) object {
	if list := asList(v); len(list) > 0 {
		return asObject(list[0])
	}
	return nil
}

// asText returns a string as it is, "" for null, and any other value as JSON.
func asText(v any) string {
	if text, ok := v.(string); ok || v == nil {
		return text
	}
	return encode(v)
}

// pick returns those of the named fields that o has and that are not null.
func pick(o object, names ...string) object {
	picked := maps.Clone(o)
	maps.DeleteFunc(picked, func(name string, v any) bool { return v == nil || !slices.Contains(names, name) })
	return picked
}

// counts returns the named token counts as integers. One that is no count is
// left out, since odd figures are no reason to throw a reply away.
func counts(usage any, names ...string) object {
	whole := object{}
	for _, name := range names {
		if count, err := strconv.ParseFloat(asText(asObject(usage)[name]), 64); err == nil && count >= 0 && count <= math.MaxInt32 {
			whole[name] = int(count)
		}
	}
	return whole
}

// encode returns the JSON of a value that was decoded from JSON or is made of
// strings and finite numbers, so that encoding cannot fail.
func encode(v any) string {
	data, _ := json.Marshal(v)
	return string(data)
}
