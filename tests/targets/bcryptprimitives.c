/* Rust's standard library takes random numbers from this library, which Windows has and Wine 8 lacks.
   It stands in during the tests, and is never shipped. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T length) {
    return RtlGenRandom(data, (ULONG)length);
}
