include(${CMAKE_CURRENT_LIST_DIR}/linked.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/sutomgrepTargets.cmake)
