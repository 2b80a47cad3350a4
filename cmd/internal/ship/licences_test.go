package ship

import (
	"slices"
	"testing"
	"testing/fstest"
)

func TestAPackageWithoutALicenceStopsTheRelease(t *testing.T) {
	module := fstest.MapFS{"a/license.go": {}, "b/COPYING": {}, "b/c/c.go": {}}
	if names, err := licenceFiles(module, "a"); err == nil {
		t.Errorf("found %v for a", names)
	}
	if names, _ := licenceFiles(module, "b/c"); !slices.Equal(names, []string{"b/COPYING"}) {
		t.Errorf("found %v for b/c", names)
	}
}
