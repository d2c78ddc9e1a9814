package bench

import (
	"bufio"
	"bytes"
	"fmt"
	"log"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/google/uuid"

	"onsale/cmd/onsale/internal/rehearsal/crowd"
	"onsale/cmd/onsale/internal/tests/nodetest"
)

func BenchmarkLockedCrowd(b *testing.B) {
	const (
		outsiders = 2_000_000
		quiet     = 20 * time.Second
		holdEvery = 10 * time.Millisecond
	)
	fmt.Println("\nHolds in a presale, while two million other fans try it with no code or a wrong one")
	c := nodetest.Config(b)
	queries := nodetest.CountQueries(b, &c)
	site := nodetest.Start(b, c)
	id, club := stadiumWithClub(b, site)
	members, holds := withTokens(site, orders), "/events/"+id+"/holds?presale=club"
	unlockAll(b, site, club, members, generateCodes(site, club, orders), clients)
	all, some := tokenFile(b, site, outsiders), tokenFile(b, site, outsiders/6)
	site.CatchUp()
	site.Stop()

	addr, held := strings.TrimPrefix(nodetest.Serve(b, c).URL, "http://"), 0
	holdWhile := func(work func()) (p99 float64, statements map[string]int) {
		var waits []time.Duration
		done, conn := make(chan struct{}), &crowd.Conn{Addr: addr}
		defer func() { _ = conn.Close() }()
		statements = queries.During(func() {
			go func() { defer close(done); work() }()
			for ; held < orders; held++ {
				select {
				case <-done:
					return
				case <-time.After(holdEvery):
				}
				began := time.Now()
				if _, err := post(conn, holds, members[held].Token, holdBody(pairs()[held]), http.StatusCreated); err != nil {
					b.Error(err)
				}
				waits = append(waits, time.Since(began))
			}
			<-done
		})
		slices.Sort(waits)
		return waits[len(waits)*99/100].Seconds() * 1000, statements
	}
	// The crowd is a process of its own, so that its garbage and its goroutines do not delay the clock
	// here or the proxy that counts queries.
	var took time.Duration
	crowdOf := func(tokens string, niceness int) func() {
		return func() {
			cmd := exec.Command("nice", "-n", strconv.Itoa(niceness), os.Args[0], "-test.run=^$")
			cmd.Env = append(os.Environ(), lockedCrowdVariable+"="+strings.Join([]string{addr, holds, club + "/unlock", tokens}, "\n"))
			began := time.Now()
			if said, err := cmd.CombinedOutput(); err != nil {
				b.Errorf("the crowd: %v: %s", err, said)
			}
			took = time.Since(began)
		}
	}
	holdWhile(func() { time.Sleep(time.Second) }) // the first holds fold the show
	alone, usual := holdWhile(func() { time.Sleep(quiet) })
	figure("holds' p99 without the crowd", alone, "ms")

	// Fans' own phones take none of a server's cores, so the process that plays them gives way. The
	// server's work for them does not.
	beside, statements := holdWhile(crowdOf(all, 19))
	figure("  with it", beside, "ms")
	under("  the ratio", beside/alone, 1.5, "times")
	figure("the crowd's refusals, on one connection", outsiders/took.Seconds(), "a second")
	caused, timers := 0, 1+int(took/quiet)
	for statement, n := range statements {
		if usual[statement] == 0 && n > timers {
			caused += n
		}
	}
	under("statements that only the crowd caused", float64(caused), 1, "")

	competing, _ := holdWhile(crowdOf(some, 0))
	figure("the ratio if the crowd's process competes for the cores", competing/alone, "times")
}

// tokenFile signs n new fans in, and returns a file with a token on each line.
func tokenFile(b *testing.B, site *nodetest.Site, n int) string {
	b.Helper()
	var tokens bytes.Buffer
	for range n {
		tokens.WriteString(site.Node.Signer.Fan(uuid.NewString(), false) + "\n")
	}
	path := filepath.Join(b.TempDir(), "tokens")
	if err := os.WriteFile(path, tokens.Bytes(), 0o600); err != nil {
		b.Fatal(err)
	}
	return path
}

// lockedCrowdVariable makes this program the crowd. Its lines are the arguments of playLockedCrowd.
const lockedCrowdVariable = "ONSALE_BENCH_LOCKED_CROWD"

func init() {
	if args := strings.Split(os.Getenv(lockedCrowdVariable), "\n"); len(args) == 4 {
		if err := playLockedCrowd(args[0], args[1], args[2], args[3]); err != nil {
			log.Fatal(err)
		}
		os.Exit(0)
	}
}

// playLockedCrowd has every other fan ask for seats, and the rest guess a code.
func playLockedCrowd(addr, holds, unlock, tokenFile string) error {
	file, err := os.Open(tokenFile)
	if err != nil {
		return err
	}
	conn, tokens, seats := &crowd.Conn{Addr: addr}, bufio.NewScanner(file), holdBody(pairs()[0])
	for i := 0; tokens.Scan(); i++ {
		if i%2 == 0 {
			if _, err := post(conn, holds, tokens.Text(), seats, http.StatusForbidden); err != nil {
				return err
			}
			continue
		}
		// The crowd has one address, so most get 429. The code is looked up before the limit is.
		status, answer, err := conn.Do(crowd.Request{Method: "POST", Path: unlock, Token: tokens.Text(), Body: fmt.Appendf(nil, `{"code":"wrong-%d"}`, i)})
		if err != nil {
			return err
		}
		if status != http.StatusUnprocessableEntity && status != http.StatusTooManyRequests {
			return fmt.Errorf("a wrong code got %d %s", status, answer)
		}
	}
	return tokens.Err()
}
