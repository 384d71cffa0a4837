#pragma once

/// The UmmLang toolkit: an assembler, a parser and a machine, all usable in `static_assert`.

#include <dongtan/support/standard.hpp>
#if DONGTAN_HAS_CXX20

#include <dongtan/umm/assembly/assembler.hpp>
#include <dongtan/umm/assembly/say.hpp>
#include <dongtan/umm/execution/machine.hpp>
#include <dongtan/umm/execution/transcript.hpp>
#include <dongtan/umm/syntax/parser.hpp>

#endif
