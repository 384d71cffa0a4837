#include "interruption.hpp"

#include <atomic>
#include <csignal>

#include "system/system.hpp"

namespace dongtan::cli::interruption {
namespace {

// Atomic, since Windows runs a handler on a thread of its own.
std::atomic<bool> postponed{false};
std::atomic<int> waiting{0};

void obey(int /*cause*/ = 0) { system::die_of(waiting); }

void on_signal(int number) {
  const bool is_first = waiting.exchange(number) == 0;
  if (!postponed) {
    obey();
  } else if (is_first) {
    system::limit_the_wait(obey);  // Whoever reads the output may have stopped reading.
  }
}

}  // namespace

void watch() {
  for (const int number : system::stop_signals) {
    // A signal that the parent ignores, as nohup does, stays ignored.
    if (std::signal(number, SIG_IGN) != SIG_IGN) std::signal(number, on_signal);
  }
}

void postpone() { postponed = true; }

bool is_waiting() { return waiting != 0; }

void allow() {
  postponed = false;
  if (is_waiting()) obey();
}

}  // namespace dongtan::cli::interruption
