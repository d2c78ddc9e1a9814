package commands

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"hash"
	"math/rand/v2"
	"strings"
	"unicode"

	"onsale/domain"
)

// A generated code is three groups of five, which is 65 bits. Its alphabet has only one of any
// characters that look alike.
const (
	codeAlphabet        = "34679ACDEFHJKMNPRTWXY"
	codeGroup           = 5
	generatedCodeLength = 3 * codeGroup
)

// CodeDigest stands for a presale's code everywhere but in a request. It is 64 bits of an HMAC under
// the presale's key, so a wrong code matches one of a million once in 10^13 tries.
type CodeDigest int64

// canonicalCode is the same for every way of typing one code.
func canonicalCode(typed string) string {
	code := domain.FoldCode(typed)
	bare := strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) || unicode.Is(unicode.Pd, r) {
			return -1
		}
		return r
	}, code)
	if hasGeneratedForm(bare) {
		return bare
	}
	return code
}

func hasGeneratedForm(bare string) bool {
	return len(bare) == generatedCodeLength && strings.Trim(bare, codeAlphabet) == ""
}

// IsGenerated reports whether GenerateCodes could have made a code.
func IsGenerated(typed string) bool { return hasGeneratedForm(canonicalCode(typed)) }

// GenerateCodes returns n codes. The same seed gives the same codes, so it must be a secret.
func GenerateCodes(seed [32]byte, n int) []string {
	random, codes := rand.New(rand.NewChaCha8(seed)), make([]string, n) //nolint:gosec // ChaCha8 is a cryptographic generator
	for i := range codes {
		code := make([]byte, 0, generatedCodeLength+2)
		for place := range generatedCodeLength {
			if place > 0 && place%codeGroup == 0 {
				code = append(code, '-')
			}
			code = append(code, codeAlphabet[random.IntN(len(codeAlphabet))])
		}
		codes[i] = string(code)
	}
	return codes
}

// digester is for one goroutine.
type digester struct {
	mac hash.Hash
	sum []byte
}

func newDigester(key []byte) *digester { return &digester{mac: hmac.New(sha256.New, key)} }

func (d *digester) of(canonical string) CodeDigest {
	d.mac.Reset()
	d.mac.Write([]byte(canonical))
	d.sum = d.mac.Sum(d.sum[:0])
	return CodeDigest(binary.BigEndian.Uint64(d.sum)) //nolint:gosec // any 64 bits will do
}
