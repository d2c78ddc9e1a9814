package main

import "onsale/cmd/onsale/internal/node"

type exportCmd struct{}

type brokerFlags struct{}

func (brokerFlags) broker() node.BrokerConfig { return node.BrokerConfig{} }
