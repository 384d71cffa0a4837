include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(dongtan_data "${CMAKE_INSTALL_DATADIR}/dongtan")
set(dongtan_package "${CMAKE_INSTALL_DATADIR}/cmake/dongtan")

file(GLOB_RECURSE headers CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/meta/*.hpp")
set(single "${PROJECT_BINARY_DIR}/dongtan_single.hpp")
set(script "${PROJECT_SOURCE_DIR}/scripts/cmake/single-header.cmake")
add_custom_command(OUTPUT "${single}" DEPENDS "${script}" ${headers} COMMENT "Writing dongtan_single.hpp" VERBATIM
                   COMMAND "${CMAKE_COMMAND}" "-DMETA=${PROJECT_SOURCE_DIR}/meta" "-DOUTPUT=${single}" -P "${script}")
add_custom_target(single_header ALL DEPENDS "${single}")

install(DIRECTORY meta/dongtan TYPE INCLUDE)
install(FILES "${PROJECT_BINARY_DIR}/dongtan_single.hpp" TYPE INCLUDE)
install(DIRECTORY src/artifact DESTINATION "${dongtan_data}")
install(FILES src/files/named_game.hpp DESTINATION "${dongtan_data}/files")

install(TARGETS dongtan EXPORT dongtan-targets INCLUDES DESTINATION "${CMAKE_INSTALL_INCLUDEDIR}")
install(EXPORT dongtan-targets NAMESPACE dongtan:: DESTINATION "${dongtan_package}")
write_basic_package_version_file(package/dongtan-config-version.cmake COMPATIBILITY AnyNewerVersion
                                 ARCH_INDEPENDENT)
install(FILES "${PROJECT_BINARY_DIR}/package/dongtan-config-version.cmake" DESTINATION "${dongtan_package}")
install(DIRECTORY scripts/cmake/ DESTINATION "${dongtan_package}" FILES_MATCHING PATTERN "dongtan-*.cmake")

set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR TGZ)
set(CPACK_SOURCE_IGNORE_FILES "/\\.git/" "/build/" "/node_modules/")
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
