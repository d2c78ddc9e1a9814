package seating

import "slices"

// CategorySet has a bit for each of the plan's categories.
type CategorySet [(MaxCategories + 63) / 64]uint64

func (c *CategorySet) add(n int) { c[n/64] |= 1 << (n % 64) }

func (c *CategorySet) has(n int) bool { return c[n/64]>>(n%64)&1 == 1 }

func (c *CategorySet) includes(other *CategorySet) bool {
	for i := range c {
		if other[i]&^c[i] != 0 {
			return false
		}
	}
	return true
}

// sum adds up the counts of the categories that are in the set.
func (c *CategorySet) sum(byCategory []int) (total int) {
	for n, count := range byCategory {
		if count > 0 && c.has(n) {
			total += count
		}
	}
	return total
}

// CategoriesWhere returns the categories whose names pass a test.
func (p *Plan) CategoriesWhere(test func(category string) bool) (set CategorySet) {
	for n, category := range p.Categories {
		if test(category) {
			set.add(n)
		}
	}
	return set
}

// CategoriesNamed looks names up. No names stand for every category.
func (p *Plan) CategoriesNamed(names ...string) CategorySet {
	return p.CategoriesWhere(func(category string) bool { return len(names) == 0 || slices.Contains(names, category) })
}

// CategoriesOf returns the categories that these seats are in.
func (p *Plan) CategoriesOf(seats []int) (set CategorySet) {
	for _, i := range seats {
		set.add(int(p.categoryOf[i]))
	}
	return set
}
