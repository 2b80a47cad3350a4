package pack

var (
	tShrink, tStiff, tRatio, tLinear, tWeight, tBulk = 0.85, 3.5, 1.05, 0.0, 1.0, 0.0
	tKeep, tFlat, tQuartic, tLen, tHope, tStride     = 1.0, 0.5, 30.0, 0.6, 4.0, 0.4
	tLever, tFine, tFinSettled, tSpare, tCorrect     = 0.25, 0.006, 1e-4, 0.0003, 1.0
	tHole, tHoleCost, tSoft, tStarts, tSmall         = 0.36, 30.0, 0.03, 6.0, 0.6
	tSettled, tLock, tTemp, tSwap, tJump, tNear      = 1e-3, 2.0, 0.0, 0.5, 0.2, 0.3
	tGap, tFinStride = 0.06, 0.05
	tDrop, tNudge, tGapW, tEven, tInner, tPull = 0.9, 0.0, 1.0, 1.2, 1.25, 3.0

	tFinSteps, tGrow, tActive, tActive1, tSteps, tGlobal, tAngles = 40, 2, 12, 7, 60, 12, 8
)

var stat = func(kind, work int, gain float64) {}
