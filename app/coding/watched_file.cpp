#include "app/coding/watched_file.h"

#include "app/coding/test_run.h"
#include "app/common/saving.h"

#include <QDir>

namespace vivalab::coding {

WatchedFile::WatchedFile(QString path, QObject* parent) : QObject(parent), m_path(std::move(path)) {
    m_poll.setInterval(300);
    connect(&m_poll, &QTimer::timeout, this, &WatchedFile::look);
    if (QFileInfo::exists(m_path)) {
        m_poll.start();
    }
}

QString WatchedFile::start(const QString& text) {
    if (QString problem = readSolution(m_path).problem; QFileInfo::exists(m_path) && !problem.isEmpty()) {
        return problem; // It holds work that was never read.
    }
    QFileInfo(m_path).dir().mkpath(".");
    if (const std::optional<QString> error = saveFile(m_path, text.toUtf8())) {
        return m_path + ": " + *error;
    }
    m_text = text;
    m_poll.start();
    return {};
}

void WatchedFile::stop() {
    look();
    if (isWatched() && readSolution(m_path).problem.isEmpty()) {
        QFile::remove(m_path);
    }
    m_poll.stop();
}

void WatchedFile::look() {
    if (!isWatched() || QFileInfo(m_path).size() == 0) {
        return; // It may be in the middle of being saved.
    }
    const Solution read = readSolution(m_path);
    if (std::exchange(m_text, read.text + read.problem) != read.text + read.problem) {
        if (read.problem.isEmpty()) {
            emit changed(QString(read.text).replace("\r\n", "\n"));
        } else {
            emit unreadable(read.problem);
        }
    }
}

} // namespace vivalab::coding
