#include "tools/analysis/observers.hpp"
