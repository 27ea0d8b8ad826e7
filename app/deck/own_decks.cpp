#include "app/deck/own_decks.h"

#include <QDirIterator>
#include <QSettings>

namespace vivalab::deck {
namespace {

constexpr const char* foldersKey = "decks/folders";

QString absolute(const QString& path) {
    return QDir::cleanPath(QFileInfo(path).absoluteFilePath());
}

bool holdsCards(const QString& folder) {
    QDirIterator files(folder, {"*.yaml", "*.yml"}, QDir::Files,
                       QDirIterator::Subdirectories | QDirIterator::FollowSymlinks);
    while (files.hasNext()) {
        if (files.nextFileInfo().completeBaseName() != u"deck") {
            return true;
        }
    }
    return false;
}

} // namespace

OwnDecks::OwnDecks(QString dataFolder) : m_dataFolder(std::move(dataFolder)) {}

QString OwnDecks::personalFolder() const {
    return absolute(m_dataFolder + "/cards");
}

QString OwnDecks::placeForCopyOf(const QString& bundledFile) const {
    return personalFolder() + '/' + bundledFile.section('/', -2);
}

QStringList OwnDecks::added() const {
    QStringList folders =
        QSettings(m_dataFolder + "/settings.ini", QSettings::IniFormat).value(foldersKey).toStringList();
    folders.removeAll(QString());
    return folders;
}

bool OwnDecks::setAdded(const QStringList& folders) const {
    QStringList kept;
    std::ranges::transform(folders, std::back_inserter(kept), absolute);
    kept.removeDuplicates();
    QSettings settings(m_dataFolder + "/settings.ini", QSettings::IniFormat);
    if (kept.isEmpty()) {
        settings.remove(foldersKey);
    } else {
        settings.setValue(foldersKey, kept);
    }
    settings.sync();
    return settings.status() == QSettings::NoError;
}

QStringList OwnDecks::paths() const {
    return (holdsCards(personalFolder()) ? QStringList{personalFolder()} : QStringList()) + added();
}

bool isWithin(const QString& path, const QString& folder) {
    return (absolute(path) + '/').startsWith(absolute(folder) + '/');
}

} // namespace vivalab::deck
