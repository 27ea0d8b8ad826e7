#include "app/exchange/export/anki/package.h"

#include "app/exchange/export/anki/collection.h"

#include <QTemporaryDir>

#include <zip.h>

namespace vivalab::exchange::anki {
namespace {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    QByteArray bytes = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    if (file.error() != QFile::NoError) {
        throw std::runtime_error(file.errorString().toStdString());
    }
    return bytes;
}

class Zip {
public:
    explicit Zip(const QString& path) : m_zip(zip_open(QFile::encodeName(path), ZIP_CREATE, nullptr), zip_discard) {
        if (!m_zip) {
            throw std::runtime_error("a temporary file could not be made");
        }
    }

    void add(const QByteArray& name, const QByteArray& bytes, zip_int32_t method) {
        const QByteArray& kept = m_contents.emplaceBack(bytes);
        zip_source_t* source = zip_source_buffer(m_zip.get(), kept.constData(), kept.size(), 0);
        const zip_int64_t index = source == nullptr ? -1 : zip_file_add(m_zip.get(), name, source, 0);
        if (index < 0) {
            zip_source_free(source);
        }
        constexpr zip_uint32_t level = 6;
        require(index >= 0 && zip_set_file_compression(m_zip.get(), index, method, level) == 0);
    }

    void close() {
        require(zip_close(m_zip.get()) == 0);
        std::ignore = m_zip.release(); // Closing has freed it.
    }

private:
    void require(bool succeeded) const {
        if (!succeeded) {
            throw std::runtime_error(zip_strerror(m_zip.get()));
        }
    }

    QByteArrayList m_contents; ///< libzip reads them only on closing.
    std::unique_ptr<zip_t, decltype(&zip_discard)> m_zip;
};

} // namespace

QByteArray pack(const Package& package, const std::stop_token& stop) {
    const QTemporaryDir folder;
    if (!folder.isValid()) {
        throw std::runtime_error("a temporary folder could not be made: " + folder.errorString().toStdString());
    }
    writeCollection(package, folder.filePath("collection"), stop);

    Zip zip(folder.filePath("package"));
    zip.add("collection.anki2", contentsOf(folder.filePath("collection")), ZIP_CM_DEFLATE);
    QJsonObject names;
    for (auto it = package.media.cbegin(); it != package.media.cend(); ++it) {
        const QByteArray number = QByteArray::number(names.size());
        zip.add(number, it.value(), ZIP_CM_STORE);
        names.insert(QString::fromLatin1(number), it.key());
    }
    zip.add("media", QJsonDocument(names).toJson(QJsonDocument::Compact), ZIP_CM_DEFLATE);
    zip.close();
    return contentsOf(folder.filePath("package"));
}

} // namespace vivalab::exchange::anki
