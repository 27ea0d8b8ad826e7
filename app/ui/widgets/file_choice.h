#pragma once

#include <QWidget>

#include <functional>

namespace vivalab::ui {

struct FileKind {
    QString name;
    QString suffix;
};

using UseFile = std::function<void(const QString& path)>;

/// Asks where to save, without blocking. A name typed without a suffix gets that of the chosen kind.
void chooseFileToSave(QWidget* parent, const QString& baseName, const QList<FileKind>& kinds, const UseFile& use);

void chooseFolder(QWidget* parent, const QString& title, const UseFile& use);

/// The kind may have several suffixes, with spaces between.
void chooseFileToOpen(QWidget* parent, const FileKind& kind, const UseFile& use);

} // namespace vivalab::ui
