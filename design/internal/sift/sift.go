// Package sift holds the small tests that the readers of lists and tables share.
package sift

import "strings"

// Count returns how many items pass a test.
func Count[T any](items []T, test func(T) bool) (n int) {
	for _, item := range items {
		if test(item) {
			n++
		}
	}
	return n
}

// Most reports whether more than half of the items pass a test.
func Most[T any](items []T, test func(T) bool) bool { return 2*Count(items, test) > len(items) }

// All reports whether every item passes a test.
func All[T any](items []T, test func(T) bool) bool { return Count(items, test) == len(items) }

// IsNumber reports whether a cell is all digits.
func IsNumber(cell string) bool { return cell != "" && strings.Trim(cell, "0123456789") == "" }

// IsComment reports whether a row's first cell starts with # or //.
func IsComment(cells []string) bool {
	return strings.HasPrefix(cells[0], "#") || strings.HasPrefix(cells[0], "//")
}
