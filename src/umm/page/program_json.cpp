#include "program_json.hpp"

#include <map>
#include <string_view>

#include "../notation.hpp"

namespace dongtan::cli {
namespace {

/// All text goes in as base64, which keeps every byte and holds nothing that HTML or JSON could act on.
void append_json_text(std::string& out, std::string_view text) {
  constexpr char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  unsigned bits = 0;
  int bit_count = 0;
  out += '"';
  for (const char byte : text) {
    bits = bits << 8 | static_cast<unsigned char>(byte);
    for (bit_count += 8; bit_count >= 6; bit_count -= 6) out += digits[bits >> (bit_count - 6) & 63];
  }
  if (bit_count > 0) out += digits[bits << (6 - bit_count) & 63];
  out += '"';
}

void append_json_number(std::string& out, const char* before, int number) {
  out += before;
  out += std::to_string(number);
}

/// The start of `[code, variable, terms, meaning]`, which is enough to tell operations apart.
std::string operation_json(const umm::program& code, const detail::syntax::operation& written) {
  std::string json;
  append_json_number(json, "[", static_cast<int>(written.code));
  append_json_number(json, ",", written.variable);
  json += ",[";
  for (const detail::syntax::term& each : code.terms_of(written)) {
    append_json_number(json, json.back() == '[' ? "[" : ",[", each.variable);
    append_json_number(json, ",", each.offset);
    append_json_number(json, ",", each.reads);
    json += ']';
  }
  json += "],";
  return json;
}

/// Holds each distinct operation once: the 45,200 of the 3×3 table are of 45 kinds.
struct operation_table {
  const umm::program& code;
  std::map<std::string, int> indices;
  std::string json;

  int index_of(const detail::syntax::operation& wanted) {
    const auto [entry, is_new] =
        indices.try_emplace(operation_json(code, wanted), static_cast<int>(indices.size()));
    if (is_new) {
      if (!json.empty()) json += ',';
      json += entry->first;
      append_json_text(json, plain_operation(code, wanted));
      json += ']';
    }
    return entry->second;
  }
};

std::string_view without_folders(std::string_view path) { return path.substr(path.find_last_of("/\\") + 1); }

}  // namespace

void append_program_json(std::string& out, const source_file& source, const std::string& game_name) {
  out += "{\"name\":";
  append_json_text(out, without_folders(source.path));
  out += ",\"gameName\":";
  append_json_text(out, game_name);
  out += ",\"source\":";
  append_json_text(out, source.text);
  append_json_number(out, ",\"variableCount\":", source.program.variable_count);

  out += ",\"lines\":[";
  operation_table operations{source.program, {}, {}};
  detail::syntax::line_reader lines{source.text};
  // Places count from the line before, so that a line takes no more room in a long file than in a short one.
  int file_line = 0;
  int end = 0;
  for (int number = 1; number <= source.program.line_count(); ++number) {
    const detail::syntax::source_line line = number == 1 ? lines.next_with_code() : lines.next();
    append_json_number(out, number == 1 ? "[" : ",[", line.file_line - file_line);
    append_json_number(out, ",", line.code.at - end);
    append_json_number(out, ",", line.code.end - line.code.at);
    file_line = line.file_line;
    end = line.code.end;
    for (const auto& each : source.program.line(number))
      append_json_number(out, ",", operations.index_of(each));
    out += ']';
  }
  out += "],\"operations\":[";
  out += operations.json;
  out += "]}";
}

}  // namespace dongtan::cli
