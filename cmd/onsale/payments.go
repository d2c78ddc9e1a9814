package main

import "onsale/cmd/onsale/internal/node"

type paymentFlags struct {
	Payments string `help:"The payment processor: sandbox, which moves no money." enum:"sandbox" required:"" placeholder:"NAME"`
}

func (paymentFlags) payments() node.PaymentsConfig { return node.PaymentsConfig{} }
