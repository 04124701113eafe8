package web

import (
	"cmp"
	"net"
	"net/url"
	"slices"
	"strings"

	"rsc.io/qr"
)

// Address returns the page's address on one of the listener's hosts. The token may be "".
func Address(host string, listener net.Listener, token string) string {
	_, port, _ := net.SplitHostPort(listener.Addr().String()) // A TCP listener always has one.
	address := url.URL{Scheme: "http", Host: net.JoinHostPort(host, port)}
	if token != "" {
		address.Path, address.RawQuery = "/", "token="+token
	}
	return address.String()
}

// NetworkHosts returns this machine's IPv4 addresses, the likeliest for a phone first.
// It sends nothing.
func NetworkHosts() []string {
	interfaces, _ := net.Interfaces() // A machine that can't list them has none to offer.
	var found []link
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		for _, address := range addresses {
			if network, ok := address.(*net.IPNet); ok && each.Flags&net.FlagRunning != 0 && network.IP.To4() != nil && network.IP.IsGlobalUnicast() {
				found = append(found, link{each.Name, network.IP.To4()})
			}
		}
	}
	return hostsOf(found)
}

// A link is an address on a network interface.
type link struct {
	name string
	ip   net.IP
}

func hostsOf(links []link) []string {
	slices.SortStableFunc(links, func(a, b link) int { return cmp.Compare(a.rank(), b.rank()) })
	var hosts []string
	for _, l := range links {
		hosts = append(hosts, l.ip.String())
	}
	return hosts
}

// rank puts a home network first, and those of containers, virtual machines and tunnels last.
func (l link) rank() int {
	virtual := []string{"docker", "br-", "bridge", "veth", "virbr", "vbox", "virtualbox", "vmnet", "vmware", "tun", "utun", "wg", "tailscale"}
	switch {
	case slices.ContainsFunc(virtual, func(prefix string) bool { return strings.HasPrefix(strings.ToLower(l.name), prefix) }):
		return 3
	case !l.ip.IsPrivate():
		return 2
	case l.ip[0] != 192:
		return 1
	}
	return 0
}

// QRCode returns lines of block characters that encode the text. With colour they are
// white on black in any terminal. Without, the terminal's own background must be dark,
// or the camera able to read a negative.
func QRCode(text string, colour bool) string {
	code, err := qr.Encode(text, qr.L)
	if err != nil {
		return "" // It takes thousands of characters.
	}
	const quiet = 4 // the light border that the standard asks for
	var lines strings.Builder
	for y := -quiet; y < code.Size+quiet; y += 2 {
		var line strings.Builder
		for x := -quiet; x < code.Size+quiet; x++ {
			line.WriteString(map[[2]bool]string{{false, false}: "█", {false, true}: "▀", {true, false}: "▄", {true, true}: " "}[[2]bool{code.Black(x, y), code.Black(x, y+1)}])
		}
		if colour {
			lines.WriteString("  \x1b[38;5;231;48;5;16m" + line.String() + "\x1b[0m\n")
		} else {
			lines.WriteString("  " + line.String() + "\n")
		}
	}
	return lines.String()
}
