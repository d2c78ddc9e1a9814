// Package e2e tests onsale from outside: real nodes, a real database and real
// sockets, driven through the public API and the binary. Each test ends with the
// audit and a comparison with the processor's ledger.
package e2e
