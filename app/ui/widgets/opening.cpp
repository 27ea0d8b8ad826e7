#include "app/ui/widgets/opening.h"

#include "app/ui/widgets/confirm.h"
#include "app/ui/widgets/elements.h"

#include <QApplication>
#include <QClipboard>
#include <QDir>
#include <QPointer>
#include <QProcess>

namespace vivalab::ui {
namespace {

void offerAddress(const QUrl& url, QWidget* window) {
    constexpr int longestShown = 300;
    const QString address =
        url.isLocalFile() ? QDir::toNativeSeparators(url.toLocalFile()) : url.toString(QUrl::FullyEncoded);
    QPushButton* copy = onClick(named("copyAddress", button("Copy the address", "primary")), window,
                                [address] { QApplication::clipboard()->setText(address); });
    openDialog(window, url.isLocalFile() ? "No file manager could be opened" : "No browser could be opened",
               column({named("unopened", paragraph(address.left(longestShown), "muted"))}), {copy});
}

} // namespace

void openOutside(const QUrl& url, QWidget* from) {
    // Not QDesktopServices, which on Linux never learns that there was no browser. It has no parent, since the opener
    // may last as long as the browser, which must outlive us.
    auto* opener = new QProcess;
    opener->setStandardOutputFile(QProcess::nullDevice());
    opener->setStandardErrorFile(QProcess::nullDevice());
    const auto conclude = [opener, url, window = QPointer(from->window())](bool opened) {
        opener->deleteLater();
        if (!opened && window) {
            offerAddress(url, window);
        }
    };
    QObject::connect(opener, &QProcess::finished, opener, [conclude](int code) { conclude(code == 0); });
    QObject::connect(opener, &QProcess::errorOccurred, opener, [conclude](QProcess::ProcessError error) {
        if (error == QProcess::FailedToStart) {
            conclude(false);
        }
    });
    opener->start(QSysInfo::kernelType() == u"darwin" ? "open" : "xdg-open", {url.toString(QUrl::FullyEncoded)});
}

} // namespace vivalab::ui
