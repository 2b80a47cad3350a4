package host

import (
	"encoding/binary"
	"fmt"
	"net"
	"os"
	"strconv"
	"strings"
)

// ownListener hangs up on the computer's other users, who could otherwise read the kept photos through the port.
type ownListener struct{ net.Listener }

func (l ownListener) Accept() (net.Conn, error) {
	for {
		conn, err := l.Listener.Accept()
		if err != nil || !isAnotherUser(conn) {
			return conn, err
		}
		conn.Close()
	}
}

// isAnotherUser looks the other end up in Linux's tables of sockets; other systems have none to read.
// Root passes, as it could read the files anyway.
func isAnotherUser(conn net.Conn) bool {
	const local, remote, uid = 1, 2, 7 // columns
	written := func(addr net.Addr) string {
		tcp := addr.(*net.TCPAddr)
		return fmt.Sprintf("%08X:%04X", binary.NativeEndian.Uint32(tcp.IP.To4()), tcp.Port)
	}
	theirs, ours := written(conn.RemoteAddr()), written(conn.LocalAddr())
	for _, name := range []string{"/proc/net/tcp", "/proc/net/tcp6"} {
		table, _ := os.ReadFile(name)
		for line := range strings.Lines(string(table)) {
			if row := strings.Fields(line); len(row) > uid && strings.HasSuffix(row[local], theirs) && strings.HasSuffix(row[remote], ours) {
				return row[uid] != "0" && row[uid] != strconv.Itoa(os.Geteuid())
			}
		}
	}
	return false
}
