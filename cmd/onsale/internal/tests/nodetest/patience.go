package nodetest

import "time"

// Within returns a client that hangs up after this long. Call it after On.
func (c *Client) Within(patience time.Duration) *Client {
	next, impatient := *c, *c.http
	impatient.Timeout, next.http = patience, &impatient
	return &next
}

// Wait returns the exit status, once the process has ended by itself.
func (p *Process) Wait() int {
	p.end()
	return p.Cmd.ProcessState.ExitCode()
}
