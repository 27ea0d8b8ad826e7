#pragma once

#include <QString>

namespace vivalab::authoring {

/// Something to tell the writer about one line.
struct Remark {
    /// From the mildest up.
    enum class Tone { Pending, Good, Warning, Bad };

    int line = 0; ///< From 1; 0 is the whole file.
    int column = 0;
    Tone tone = Tone::Pending;
    QString text;
    QString claim; ///< The claim's id, if this is its verdict.

    bool operator==(const Remark&) const = default;
};

} // namespace vivalab::authoring
