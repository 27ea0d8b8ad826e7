#include "engine/core/parameters.h"

#include "engine/core/suggest.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <sstream>

namespace vivalab::engine {
namespace {

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\r\n";
    const std::size_t first = text.find_first_not_of(blanks);
    return first == std::string_view::npos ? "" : text.substr(first, text.find_last_not_of(blanks) - first + 1);
}

std::optional<ParamValue> readFlag(std::string_view text) {
    const std::string word = asciiLower(text);
    if (word == "true" || word == "yes" || word == "on") {
        return true;
    }
    if (word == "false" || word == "no" || word == "off") {
        return false;
    }
    return std::nullopt;
}

std::optional<ParamValue> readNumber(const ParamSpec& spec, std::string_view text) {
    // Not from_chars, which Apple's library lacks for doubles before macOS 26.
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    double number = 0;
    if (!(stream >> std::noskipws >> number) || !stream.eof() || text.find_first_of("xX") != std::string_view::npos ||
        !std::isfinite(number) || number < spec.range.min || number > spec.range.max) {
        return std::nullopt;
    }
    if (std::holds_alternative<double>(spec.defaultValue)) {
        return number == 0 ? 0.0 : number; // Drops the sign of -0.
    }
    if (number != std::trunc(number)) {
        return std::nullopt;
    }
    return static_cast<int>(number);
}

std::optional<ParamValue> readValue(const ParamSpec& spec, std::string_view text) {
    if (std::holds_alternative<bool>(spec.defaultValue)) {
        return readFlag(text);
    }
    if (!std::holds_alternative<std::string>(spec.defaultValue)) {
        return readNumber(spec, text);
    }
    if (std::ranges::find(spec.choices, text) == spec.choices.end()) {
        return std::nullopt;
    }
    return std::string(text);
}

template <typename... Format>
std::string printed(double number, Format... format) {
    std::array<char, 32> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number, format...).ptr};
}

/// 1000000 rather than 1e+06, while the digits are few enough to count.
std::string printedLimit(double limit) {
    const bool countable = std::abs(limit) >= 1e-6 && std::abs(limit) < 1e10;
    return countable ? printed(limit, std::chars_format::fixed) : printed(limit);
}

} // namespace

ParamValue parseValue(const ParamSpec& spec, std::string_view text) {
    const std::string_view word = trimmed(text);
    if (std::optional<ParamValue> value = readValue(spec, word)) {
        return *value;
    }
    throw InvalidRequest(spec.name + " must be " + describeValidValues(spec) + ", not '" + std::string(word) + "'" +
                         didYouMean(word, spec.choices));
}

std::string formatValue(const ParamValue& value) {
    if (const bool* flag = std::get_if<bool>(&value)) {
        return *flag ? "true" : "false";
    }
    if (const int* integer = std::get_if<int>(&value)) {
        return std::to_string(*integer);
    }
    if (const double* real = std::get_if<double>(&value)) {
        return printed(*real);
    }
    return std::get<std::string>(value);
}

std::string describeValidValues(const ParamSpec& spec) {
    if (std::holds_alternative<bool>(spec.defaultValue)) {
        return "true or false";
    }
    if (std::holds_alternative<std::string>(spec.defaultValue)) {
        return "one of " + joinNames(spec.choices);
    }
    const std::string kind = std::holds_alternative<int>(spec.defaultValue) ? "an integer" : "a number";
    return kind + " from " + printedLimit(spec.range.min) + " to " + printedLimit(spec.range.max);
}

Params::Params(const std::vector<ParamSpec>& specs) {
    for (const ParamSpec& spec : specs) {
        m_values.emplace(spec.name, spec.defaultValue);
    }
}

} // namespace vivalab::engine
