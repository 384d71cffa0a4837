#pragma once

// A file of the catalogue. The build gives its name, and the header that makes its kind of text: to read the
// headers of the other kinds too would add a third to the time of case.umm.

#include <dongtan/emit/artifact.hpp>
#include <dongtan/emit/catalogue.hpp>
#include DONGTAN_KIND

inline constexpr auto artifact = dongtan::detail::emitter::catalogue[BOOST_HANA_STRING(DONGTAN_NAME)];
