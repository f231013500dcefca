#include "go_asm.h"
#include "textflag.h"

DATA lanes<>+0(SB)/8, $0x0000000100000000
DATA lanes<>+8(SB)/8, $0x0000000300000002
DATA lanes<>+16(SB)/8, $0x0000000500000004
DATA lanes<>+24(SB)/8, $0x0000000700000006
GLOBL lanes<>(SB), RODATA|NOPTR, $32

DATA terms<>+0(SB)/4, $const_lowFactor
DATA terms<>+4(SB)/4, $const_highFactor
DATA terms<>+8(SB)/4, $8
GLOBL terms<>(SB), RODATA|NOPTR, $12

// func passingVector(b *bloom, block []byte) uint64
TEXT ·passingVector(SB), NOSPLIT, $0-40
	MOVQ b+0(FP), DI
	MOVQ block_base+8(FP), SI
	MOVQ block_len+16(FP), DX
	SHRQ $2, DX
	DECQ DX                         // DX is the number of whole windows,
	XORL CX, CX                     // CX the number tested,
	XORL AX, AX                     // and AX the answer.

	VMOVQ        DX, X0
	VPBROADCASTD X0, Y0
	VMOVDQU      lanes<>(SB), Y1    // the number of each lane's window
	VPBROADCASTD terms<>+0(SB), Y2
	VPBROADCASTD terms<>+4(SB), Y3
	VPBROADCASTD terms<>+8(SB), Y4

eight:
	VPCMPGTD   Y1, Y0, Y5           // Lanes past the last window read no memory.
	VPMASKMOVD (SI)(CX*4), Y5, Y6
	VPMASKMOVD 4(SI)(CX*4), Y5, Y7
	VPMULLD    Y2, Y6, Y6           // low
	VPMULLD    Y3, Y7, Y7           // high
	VPSUBD     Y7, Y6, Y8           // mask
	VPADDD     Y7, Y6, Y6
	VPSRLD     $(32-const_bloomBits), Y6, Y6 // slot

	VPCMPEQD   Y9, Y9, Y9
	VPXOR      Y7, Y7, Y7
	VPGATHERDD Y9, (DI)(Y6*4), Y7   // b[slot]
	VPAND      Y8, Y7, Y7
	VPCMPEQD   Y8, Y7, Y7
	VPAND      Y5, Y7, Y7
	VMOVMSKPS  Y7, BX
	SHLQ       CX, BX
	ORQ        BX, AX

	VPADDD Y4, Y1, Y1
	ADDQ   $8, CX
	CMPQ   CX, DX
	JLT    eight

	VZEROUPPER
	MOVQ AX, ret+32(FP)
	RET
