package line_test

import (
	"encoding/hex"
	"encoding/json"
	"math"
	"math/rand/v2"
	"os"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"onsale/domain/line"
)

func TestShuffleAgreesWithTheSharedVectors(t *testing.T) {
	t.Parallel()
	var vectors []struct {
		Seed, Commitment   string
		Size               int
		Numbers, Positions []int
	}
	text, err := os.ReadFile("testdata/shuffle.json")
	if err != nil || json.Unmarshal(text, &vectors) != nil || len(vectors) == 0 {
		t.Fatalf("read %d vectors (error: %v)", len(vectors), err)
	}
	for _, v := range vectors {
		var seed line.Seed
		if _, err := hex.Decode(seed[:], []byte(v.Seed)); err != nil || seed.Commitment() != v.Commitment {
			t.Errorf("seed %s: got the commitment %s (error: %v), want %s", v.Seed, seed.Commitment(), err, v.Commitment)
		}
		shuffle := line.NewShuffle(seed, v.Size)
		for i, number := range v.Numbers {
			if got := shuffle.Position(number); got != v.Positions[i] {
				t.Errorf("seed %s, size %d: %d stands at %d, want %d", v.Seed, v.Size, number, got, v.Positions[i])
			}
		}
	}
}

func randomSeed(r *rand.Rand) (seed line.Seed) {
	for i := range seed {
		seed[i] = byte(r.Uint32())
	}
	return seed
}

func TestShuffleIsAPermutationOfEverySmallSize(t *testing.T) {
	t.Parallel()
	r := rand.New(rand.NewPCG(1, 1))
	for size := range 131 {
		shuffle, taken := line.NewShuffle(randomSeed(r), size), map[int]bool{}
		for number := 1; number <= size; number++ {
			position := shuffle.Position(number)
			if position < 1 || position > size || taken[position] {
				t.Fatalf("size %d: number %d stands at %d, which is taken or outside", size, number, position)
			}
			taken[position] = true
		}
	}
}

// A map of 1 to size into itself that can be undone is a permutation, which shows
// it for sizes too large to list.
func TestShuffleOfAnySizeCanBeUndone(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		seed := line.Seed(rapid.SliceOfN(rapid.Byte(), 32, 32).Draw(t, "seed"))
		size := rapid.IntRange(1, line.MaxPlaces).Draw(t, "size")
		shuffle := line.NewShuffle(seed, size)
		for _, number := range []int{1, rapid.IntRange(1, size).Draw(t, "number"), size} {
			if position := shuffle.Position(number); position < 1 || position > size || shuffle.Number(position) != number {
				t.Fatalf("number %d stands at %d, which leads back to %d", number, position, shuffle.Number(position))
			}
		}
	})
}

// advantage draws many shuffles of 1,000, and tests whether the tenth of the line
// in which some early and late joiners land is uniform. It returns the worst
// joiner's chi-squared, with 9 degrees of freedom.
func advantage(position func(s *line.Shuffle, number int) int) (worst float64) {
	const size, draws = 1000, 1000
	numbers := []int{1, 2, size / 2, size}
	tenths := make([][10]float64, len(numbers))
	r := rand.New(rand.NewPCG(2, 2))
	for range draws {
		shuffle := line.NewShuffle(randomSeed(r), size)
		for i, number := range numbers {
			tenths[i][(position(shuffle, number)-1)*10/size]++
		}
	}
	for _, counts := range tenths {
		sum := 0.0
		for _, count := range counts {
			sum += (count - draws/10) * (count - draws/10) / (draws / 10)
		}
		worst = max(worst, sum)
	}
	return worst
}

func TestJoiningEarlyInThePresaleGivesNoAdvantage(t *testing.T) {
	t.Parallel()
	const chance = 27.88 // a fair shuffle gets further than this once in a thousand
	if got := advantage((*line.Shuffle).Position); got > chance {
		t.Errorf("chi-squared is %.1f, want under %.1f", got, chance)
	}
	// Four rounds leave one fan in sixteen where they joined.
	if got := advantage(func(s *line.Shuffle, number int) int { return s.PositionAfter(4, number) }); got < chance {
		t.Errorf("chi-squared is only %.1f for a weak shuffle, so the test proves nothing", got)
	}
}

// One fan's position could be uniform while neighbours move together, as in a
// rotation, and a bot's thousand joins in a row would then win or lose as one.
func TestFansWhoJoinTogetherDoNotStandTogether(t *testing.T) {
	t.Parallel()
	const size, first = 2_000_000, 2000
	shuffle := line.NewShuffle(randomSeed(rand.New(rand.NewPCG(3, 3))), size)
	positions := make([]int, first)
	for i := range positions {
		positions[i] = shuffle.Position(i + 1)
	}
	slices.Sort(positions)
	distance := 0.0 // Kolmogorov and Smirnov's, from the uniform
	for i, position := range positions {
		distance = max(distance, math.Abs(float64(position)/size-float64(i)/first))
	}
	if chance := 1.95 / math.Sqrt(first); distance > chance {
		t.Errorf("the first %d joiners are %.3f from evenly spread, want under %.3f", first, distance, chance)
	}
}
