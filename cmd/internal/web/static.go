package web

import (
	"bytes"
	"cmp"
	"embed"
	"fmt"
	"hash/crc32"
	"html"
	"io/fs"
	"net/http"
	"path"
	"strings"
	"time"
)

//go:embed page openapi.json
var assets embed.FS

func pageFiles() fs.FS {
	page, _ := fs.Sub(assets, "page") // Sub fails only for an invalid name.
	return page
}

// mediaType does not ask the system, whose table may be wrong. It returns "" for a
// file that no browser needs.
func mediaType(name string) string {
	return map[string]string{
		".html": "text/html; charset=utf-8",
		".css":  "text/css; charset=utf-8",
		".js":   "text/javascript; charset=utf-8",
		".json": "application/json",
		".svg":  "image/svg+xml",
	}[path.Ext(name)]
}

// static serves embedded files, which a browser may keep for as long as they are unchanged.
func static(files fs.FS) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(strings.TrimPrefix(r.URL.Path, "/"), "index.html")
		data, err := fs.ReadFile(files, name)
		if err != nil || mediaType(name) == "" {
			refuse(w, r, errNotFound(r))
			return
		}
		w.Header().Set("Content-Type", mediaType(name))
		w.Header().Set("Cache-Control", "private, no-cache")
		w.Header().Set("ETag", fmt.Sprintf(`"%x-%x"`, len(data), crc32.ChecksumIEEE(data)))
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
	})
}

// showRefusal answers a person who followed a link. It loads nothing, since the
// same refusal would meet a style sheet.
func showRefusal(w http.ResponseWriter, status int, message string) {
	w.Header().Set("Content-Type", mediaType(".html"))
	w.WriteHeader(status)
	fmt.Fprintf(w, `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width, initial-scale=1">`+
		`<meta name="color-scheme" content="light dark"><title>agentsolve</title><h1>This page can't be opened</h1><p>%s.</p></html>`,
		html.EscapeString(strings.ToUpper(message[:1])+message[1:]))
}
