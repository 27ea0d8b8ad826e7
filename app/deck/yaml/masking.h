#pragma once

#include <QString>

#include <string>
#include <string_view>

/// Hides from yaml-cpp what it misreads, behind bytes that UTF-8 never has, so that no text or escape gives one.
namespace vivalab::deck::yaml {

/// The same length as `text`, so that positions stay true.
std::string masked(std::string_view text);

/// A name or value that yaml-cpp read from masked input, as it was typed.
std::string unmasked(std::string text);

/// The same for a value in double quotes, where a hidden escape stands for its character.
QString unmaskedInDoubleQuotes(std::string_view source);

} // namespace vivalab::deck::yaml
