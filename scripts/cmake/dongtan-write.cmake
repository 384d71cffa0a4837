# cmake -DWRITER=<command> -DDRAFT=<name> -DOUTPUT=<file> -P dongtan-write.cmake
# Runs a writer, so that OUTPUT ends up either complete or as it was.

cmake_policy(VERSION 3.21)

cmake_path(GET OUTPUT PARENT_PATH folder)
file(MAKE_DIRECTORY "${folder}")
# The writer gets no more than the draft's ASCII name, since `fopen` on Windows may not know Hangul.
execute_process(COMMAND ${WRITER} "${DRAFT}" WORKING_DIRECTORY "${folder}" RESULT_VARIABLE status)
if(status EQUAL 0)
  file(RENAME "${folder}/${DRAFT}" "${OUTPUT}" RESULT status)
endif()
if(NOT status EQUAL 0)
  file(REMOVE "${folder}/${DRAFT}")
  message(FATAL_ERROR "dongtan: this file was not written (${status}):\n ${OUTPUT}")
endif()
