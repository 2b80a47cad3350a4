package gf

import (
	"slices"
	"testing"
)

func TestOrdersAreThePrimePowers(t *testing.T) {
	want := []int{2, 3, 4, 5, 7, 8, 9, 11, 13, 16, 17, 19, 23, 25, 27, 29, 31, 32, 37}
	for q := -1; q <= 40; q++ {
		if IsOrder(q) != slices.Contains(want, q) {
			t.Errorf("IsOrder(%d) = %v", q, IsOrder(q))
		}
	}
}

// polynomial returns the n digits of a in base p, lowest first.
func polynomial(a, p, n int) []int {
	digits := make([]int, n)
	for i := range digits {
		digits[i], a = a%p, a/p
	}
	return digits
}

// Arithmetic must be that of polynomials, multiplied out term by term and
// reduced by the field's value of xⁿ.
func TestAgainstNaiveArithmetic(t *testing.T) {
	for q := 2; q <= 128; q++ {
		if !IsOrder(q) {
			continue
		}
		f, n := New(q), 0
		for power := 1; power < q; power *= f.p {
			n++
		}
		top := polynomial(f.Mul(q/f.p, f.p%q), f.p, n)
		for a := range q {
			if a != 0 && f.Mul(a, f.Inv(a)) != 1 {
				t.Fatalf("GF(%d): 1/%d = %d", q, a, f.Inv(a))
			}
			for b := range q {
				x, y := polynomial(a, f.p, n), polynomial(b, f.p, n)
				sum, product := make([]int, n), make([]int, 2*n-1)
				for i := range n {
					sum[i] = (x[i] + y[i]) % f.p
					for j := range n {
						product[i+j] = (product[i+j] + x[i]*y[j]) % f.p
					}
				}
				for high := 2*n - 2; high >= n; high-- {
					for i := range n {
						product[high-n+i] = (product[high-n+i] + product[high]*top[i]) % f.p
					}
				}
				if !slices.Equal(polynomial(f.Add(a, b), f.p, n), sum) || !slices.Equal(polynomial(f.Mul(a, b), f.p, n), product[:n]) {
					t.Fatalf("GF(%d): %d and %d have sum %d and product %d", q, a, b, f.Add(a, b), f.Mul(a, b))
				}
			}
		}
	}
}

func TestSubfieldIsClosed(t *testing.T) {
	for _, q := range []int{2, 3, 4, 5, 7, 8, 9} {
		f := New(q * q)
		sub := slices.Compact(slices.Sorted(slices.Values(f.Subfield(q))))
		for _, a := range sub {
			for _, b := range sub {
				if len(sub) != q || !slices.Contains(sub, f.Add(a, b)) || !slices.Contains(sub, f.Mul(a, b)) {
					t.Fatalf("%v is no subfield of GF(%d)", sub, q*q)
				}
			}
		}
	}
}
