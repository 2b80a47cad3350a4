package press

import (
	"context"

	"github.com/deckpress/deckpress/render"
)

// Photo shows the picture file of a name as [render.PreviewPicture] does, with the job's converter and cache.
func (j *Job) Photo(ctx context.Context, name string) (render.Page, error) {
	const side = 1024 // pixels: enough to find a face in a group on a screen
	opts := j.loadOptions(0)
	opts.MaxSide = side
	page, err := render.PreviewPicture(ctx, j.files, name, opts)
	return page, j.finish(err)
}
