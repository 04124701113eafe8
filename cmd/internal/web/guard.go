package web

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"net/netip"
	"net/url"
	"strings"

	"agentsolve/internal/plain"
)

// contentPolicy lets the page run only its own scripts and talk only to this server.
// Trusted types make a browser refuse any text that is handed to it as markup.
const contentPolicy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'; " +
	"require-trusted-types-for 'script'; trusted-types 'none'"

func setSafetyHeaders(h http.Header) {
	h.Set("Content-Security-Policy", contentPolicy)
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Referrer-Policy", "same-origin")
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Cache-Control", "no-store")
}

// guard refuses a request that another site may have caused, or that lacks the token.
func (s *Server) guard(w http.ResponseWriter, r *http.Request) error {
	switch {
	case !s.isOwnHost(r.Host):
		return failf(kindForbidden, "this server doesn't answer to the name %q; use the address that it printed", plain.Clip(r.Host, 80))
	case isFromAnotherSite(r):
		return failf(kindForbidden, "this server doesn't answer requests from other sites; open its own page, or call it from a program")
	case s.config.Token != "" && !s.hasToken(w, r):
		w.Header().Set("WWW-Authenticate", "Bearer")
		return failf(kindUnauthorized, "this server needs the token that it printed, which changes each time it starts; "+
			"scan its QR code, or send the header Authorization: Bearer TOKEN")
	}
	return nil
}

// isOwnHost refuses every name but localhost, since the owner of any other could
// point it at this machine and so pass for the page's own origin.
func (s *Server) isOwnHost(hostAndPort string) bool {
	host := (&url.URL{Host: hostAndPort}).Hostname()
	if address, err := netip.ParseAddr(host); err == nil {
		return address.IsLoopback() || s.config.Token != ""
	}
	return strings.EqualFold(host, "localhost")
}

// isFromAnotherSite reports whether a browser sent r for a page that is not ours.
// Following a link to the page is allowed, since that starts no work of itself.
func isFromAnotherSite(r *http.Request) bool {
	if origin := r.Header.Get("Origin"); origin != "" {
		return !strings.EqualFold(origin, "http://"+r.Host)
	}
	site := r.Header.Get("Sec-Fetch-Site")
	isLink := r.Method == http.MethodGet && r.URL.Path == "/"
	return (site == "cross-site" || site == "same-site") && !isLink
}

// hasToken looks in the header, the query and the cookie. A token in the page's
// address is kept as a cookie, so that the page can drop it from the address bar.
func (s *Server) hasToken(w http.ResponseWriter, r *http.Request) bool {
	isToken := func(text string) bool { return subtle.ConstantTimeCompare([]byte(text), []byte(s.config.Token)) == 1 }
	// Cookies know no ports, so each address gets a name of its own.
	host := sha256.Sum256([]byte(r.Host))
	name := "agentsolve-" + hex.EncodeToString(host[:4])
	if isToken(r.URL.Query().Get("token")) {
		const month = 30 * 24 * 60 * 60
		http.SetCookie(w, &http.Cookie{Name: name, Value: s.config.Token, Path: "/", MaxAge: month, HttpOnly: true, SameSite: http.SameSiteLaxMode})
		return true
	}
	if cookie, err := r.Cookie(name); err == nil && isToken(cookie.Value) {
		return true
	}
	scheme, token, _ := strings.Cut(r.Header.Get("Authorization"), " ")
	return strings.EqualFold(scheme, "Bearer") && isToken(token)
}
