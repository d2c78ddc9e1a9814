// Package simulation sells thousands of orders through the real commands and the
// real Stripe adapter, on two nodes that crash and lose messages at every step, and
// then checks the money against the books of a stand-in for Stripe. Time is
// testing/synctest's and one thing happens at a time, so a seed repeats exactly.
// It has only tests.
package simulation
