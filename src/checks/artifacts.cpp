// The compiler reads and runs the text that it emits. If a file is wrong, the build fails.

#include <dongtan/umm_expect.hpp>

#include "../files/case_umm.hpp"
#include "../files/two_by_one_umm.hpp"
#include "proof.hpp"
#include "reading.hpp"

namespace dongtan::detail::checks {
namespace {

// These figures and lines are those of scripts/reference_case.py.
constexpr sample case_sample{files::case_umm,
                             [](int line) { return line == 1 || line == 2004 || line == 4520; }};
static_assert(case_sample.lines == 4520);
static_assert(case_sample.bytes == 1'070'026);
static_assert(case_sample.text ==
              // OOX/OOX/XX_
              "동탄어,,?동탄어어,,?동탄어어어,?"
              "동탄어어어어,,?동탄어어어어어,,?동탄어어어어어어,?"
              "동탄어어어어어어어,?동탄어어어어어어어어,?동탄어어어어어어어어어?"
              "어어어어어어어어엄어어어어어어어어어.\n"
              // XX_/O__/___
              "동탄어,?동탄어어,?동탄어어어?"
              "동탄어어어어,,?동탄어어어어어?동탄어어어어어어?"
              "동탄어어어어어어어?동탄어어어어어어어어?동탄어어어어어어어어어?"
              "어어엄어어어..\n"
              // ___/___/___
              "동탄어?동탄어어?동탄어어어?"
              "동탄어어어어?동탄어어어어어?동탄어어어어어어?"
              "동탄어어어어어어어?동탄어어어어어어어어?동탄어어어어어어어어어?"
              "어어어어엄어어어어어.\n");

constexpr auto two_by_one = joined<files::two_by_one_umm>();

// The player starts, tries a cell that does not exist, and takes the right one.
static_assert(umm::expect_prints<two_by_one, R"(1 2
First? 0 you 1 AI

_ _
Move? 0 quits
Invalid

_ _
Move? 0 quits

O X
Draw
)",
                                 0, 3, 2>);

// The AI starts, and the player tries its cell first.
static_assert(umm::expect_prints<two_by_one, R"(1 2
First? 0 you 1 AI

X _
Move? 0 quits
Invalid

X _
Move? 0 quits

X O
Draw
)",
                                 1, 1, 2>);

static_assert(programs::strategy_of<tic_tac_toe>.size == 335);
static_assert(makes_every_move<tic_tac_toe>());

}  // namespace
}  // namespace dongtan::detail::checks
