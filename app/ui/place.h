#pragma once

#include <QStringList>

namespace vivalab::ui {

/// In the order of the sidebar.
enum class Page { Today, Practice, Library, Lab, Progress, Write, Settings };

inline const QStringList& pageTitles() {
    static const QStringList titles{"Today", "Practice", "Library", "Lab", "Progress", "Write", "Settings"};
    return titles;
}

struct Place {
    Page page = Page::Today;
    QString subject; ///< What is open there, if the page is Revisitable.

    bool operator==(const Place&) const = default;
};

/// A page that shows one of many things, and can be brought back to it.
class Revisitable {
public:
    virtual ~Revisitable() = default;

    virtual QString subject() const = 0;
    /// A subject that no longer exists is no error.
    virtual void revisit(const QString& subject) = 0;
};

} // namespace vivalab::ui
