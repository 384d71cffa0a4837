# Which files a build may write and read. It replaces an output without asking, and `clean` deletes it.

# As file(REAL_PATH), for an absolute `path` that need not exist yet.
function(_dongtan_real_path path real_out)
  cmake_path(GET path PARENT_PATH folder)
  if(EXISTS "${path}")
    file(REAL_PATH "${path}" path)
  elseif(NOT folder STREQUAL path)
    cmake_path(GET path FILENAME name)
    _dongtan_real_path("${folder}" folder)
    cmake_path(APPEND folder "${name}" OUTPUT_VARIABLE path)
  endif()
  set(${real_out} "${path}" PARENT_SCOPE)
endfunction()

# Sets `result_out` to whether `folder` holds only what the build makes. The sources may lie inside the build
# tree, or be the same folder.
function(_dongtan_is_build_folder folder result_out)
  _dongtan_real_path("${folder}" folder)
  set(result OFF)
  # A subproject's binary folder may lie outside the top one.
  foreach(tree CMAKE CMAKE_CURRENT)
    _dongtan_real_path("${${tree}_BINARY_DIR}" binary)
    _dongtan_real_path("${${tree}_SOURCE_DIR}" source)
    cmake_path(IS_PREFIX binary "${folder}" is_in_binary)
    cmake_path(IS_PREFIX source "${folder}" is_in_source)
    cmake_path(IS_PREFIX source "${binary}" source_holds_binary)
    if(is_in_source AND (binary STREQUAL source OR NOT source_holds_binary))
      set(result OFF)
      break()
    elseif(is_in_binary)
      set(result ON)
    endif()
  endforeach()
  set(${result_out} ${result} PARENT_SCOPE)
endfunction()

# Sets `path_out` to the file that CMake takes the OUTPUT `given` for. Refuses one that is not one known path.
function(_dongtan_read_output name given path_out)
  if(given MATCHES "[$][<(]|;")
    message(FATAL_ERROR "dongtan: the OUTPUT of '${name}' must be one plain path, with no generator expression, "
                        "$(variable) or semicolon:\n ${given}")
  endif()
  string(REPLACE "\\" "/" path "${given}")
  set(${path_out} "${path}" PARENT_SCOPE)
endfunction()

# Refuses an `output` of the game or program `name` that could be a file of the user's.
function(_dongtan_check_output name output header)
  _dongtan_real_path("${header}" read)
  _dongtan_real_path("${output}" written)
  string(TOLOWER "${read}" read)  # Letter case may or may not tell two names apart.
  string(TOLOWER "${written}" written)
  cmake_path(GET output PARENT_PATH folder)
  _dongtan_is_build_folder("${folder}" is_build_folder)

  if(written STREQUAL read)
    message(FATAL_ERROR "dongtan: the OUTPUT of '${name}' is its HEADER, and would replace it:\n ${output}")
  elseif(IS_DIRECTORY "${output}" OR output MATCHES "/$")
    message(FATAL_ERROR "dongtan: the OUTPUT of '${name}' is a folder, and must be a file:\n ${output}")
  elseif(NOT is_build_folder AND NOT output MATCHES "\\.umm$")
    message(FATAL_ERROR "dongtan: the OUTPUT of '${name}' is among your own files, so its name must end in .umm. "
                        "The build replaces that file, and `clean` deletes it:\n ${output}")
  endif()
endfunction()

# Refuses a `header` whose path cannot stand in an #include, or in the rules that tell Make when to compile again.
function(_dongtan_check_header header)
  cmake_path(GET header RELATIVE_PART after_drive)
  if(header MATCHES "[;\"]")
    message(FATAL_ERROR "dongtan: the path of a header cannot hold ; or \":\n ${header}")
  elseif(CMAKE_GENERATOR MATCHES "Makefiles" AND after_drive MATCHES "[:|]")
    message(FATAL_ERROR "dongtan: with Make, the path of a header cannot hold : or |:\n ${header}")
  endif()
endfunction()

# Records that `target` writes `output`, and refuses it if another does.
function(_dongtan_claim_output target output)
  cmake_path(GET output PARENT_PATH folder)
  cmake_path(GET output FILENAME file)
  _dongtan_real_path("${folder}" folder)
  set(key "DONGTAN_WRITER_OF_${folder}/${file}")
  if(CMAKE_HOST_WIN32 OR CMAKE_HOST_APPLE)
    string(TOLOWER "${key}" key)
  endif()
  get_property(earlier GLOBAL PROPERTY "${key}")
  if(earlier)
    message(FATAL_ERROR "dongtan: the targets ${earlier} and ${target} would write one file:\n ${output}")
  endif()
  set_property(GLOBAL PROPERTY "${key}" ${target})
endfunction()
