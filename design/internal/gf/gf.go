// Package gf implements arithmetic in small finite fields.
package gf

import "fmt"

// A Field is GF(q) for a prime power q = pⁿ. Its elements are the integers 0
// to q-1, whose base-p digits are the coefficients of a polynomial. So 0 and 1
// are themselves, and for prime q the arithmetic is that of integers mod q.
type Field struct {
	p, q int
	exp  []int // exp[i] is the i-th power of a generator, for i < q-1
	log  []int // the inverse of exp
}

// IsOrder reports whether a field with q elements exists.
func IsOrder(q int) bool { return characteristic(q) != 0 }

// characteristic returns the prime that q is a power of, or 0.
func characteristic(q int) int {
	if q < 2 {
		return 0
	}
	p := 2
	for q%p != 0 {
		p++
	}
	for q%p == 0 {
		q /= p
	}
	if q != 1 {
		return 0
	}
	return p
}

// New returns GF(q). It panics unless IsOrder(q).
func New(q int) *Field {
	f := &Field{p: characteristic(q), q: q}
	if f.p == 0 {
		panic(fmt.Sprintf("gf: %d is not a prime power", q))
	}
	// Every field has a primitive polynomial; take the first.
	for low := 1; len(f.exp) != q-1; low++ {
		if low%f.p != 0 {
			f.exp = f.powersOfX(low)
		}
	}
	f.log = make([]int, q)
	for i, a := range f.exp {
		f.log[a] = i
	}
	return f
}

// powersOfX lists the distinct powers of x where xⁿ equals the polynomial
// low, whose constant term must not be zero.
func (f *Field) powersOfX(low int) []int {
	var powers []int
	for a := 1; ; {
		powers = append(powers, a)
		a *= f.p
		carry := a / f.q
		a %= f.q
		for range carry {
			a = f.Add(a, low)
		}
		if a == 1 {
			return powers
		}
	}
}

// Add returns a+b.
func (f *Field) Add(a, b int) int {
	sum := 0
	for place := 1; place < f.q; place *= f.p {
		sum += (a/place + b/place) % f.p * place
	}
	return sum
}

// Mul returns a·b.
func (f *Field) Mul(a, b int) int {
	if a == 0 || b == 0 {
		return 0
	}
	return f.exp[(f.log[a]+f.log[b])%(f.q-1)]
}

// Inv returns 1/a, for a other than 0.
func (f *Field) Inv(a int) int {
	return f.exp[(f.q-1-f.log[a])%(f.q-1)]
}

// Subfield lists the elements of the subfield of the given order, of which
// the field's own order must be a power.
func (f *Field) Subfield(order int) []int {
	elements := []int{0}
	for i := 0; i < f.q-1; i += (f.q - 1) / (order - 1) {
		elements = append(elements, f.exp[i])
	}
	return elements
}
