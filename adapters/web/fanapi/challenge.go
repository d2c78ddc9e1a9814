package fanapi

import "onsale/adapters/web/challenge"

// Challenge is a proof of work, as ALTCHA's solvers take it. Hence its names in camel case.
type Challenge struct {
	Parameters ChallengeParameters `json:"parameters"`
	Signature  string              `json:"signature"`
}

// ChallengeParameters are signed, and go back unchanged with the solution.
type ChallengeParameters struct {
	Algorithm    string            `json:"algorithm"`
	Nonce        string            `json:"nonce"`
	Salt         string            `json:"salt"`
	Cost         int               `json:"cost"`
	KeyLength    int               `json:"keyLength"`
	KeyPrefix    string            `json:"keyPrefix"`
	KeySignature string            `json:"keySignature"`
	Data         map[string]string `json:"data" doc:"until is when the challenge lapses."`
}

func challengeOf(c challenge.Challenge) Challenge {
	p, data := c.Parameters, map[string]string{}
	for name, value := range p.Data {
		data[name], _ = value.(string)
	}
	return Challenge{Signature: c.Signature, Parameters: ChallengeParameters{
		Algorithm: p.Algorithm, Nonce: p.Nonce, Salt: p.Salt, Cost: p.Cost, KeyLength: p.KeyLength, KeyPrefix: p.KeyPrefix, KeySignature: p.KeySignature, Data: data,
	}}
}
