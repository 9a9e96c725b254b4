//! Why a weight file cannot be used.

/// No weight file has more bytes.
pub const MAX_FILE_SIZE: u64 = 16 << 20;

/// Why a weight file cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum WeightsError {
    /// The operating system's reason.
    #[error("cannot read the file: {0}")]
    Unreadable(#[from] std::io::Error),
    /// A folder, a device or a pipe.
    #[error("not a regular file")]
    NotAFile,
    /// Over 16 MiB.
    #[error("the file is larger than any weight file ({MAX_FILE_SIZE} bytes at most)")]
    TooLarge,
    /// Some other kind of file.
    #[error("not a qipai weight file")]
    NotWeights,
    /// A version that this release does not know.
    #[error("the weight file has version {0}, but this release reads versions 1 to 3")]
    Version(u32),
    /// Weights for a variant that this release has no robot for.
    #[error("the weight file is for the variant {0:?}, which this release does not know")]
    Variant(String),
    /// Inputs that this release cannot compute.
    #[error("the weight file has encoding {0}, which this release does not know")]
    Encoding(u32),
    /// Cut short or altered.
    #[error("the weight file is damaged: {0}")]
    Damaged(&'static str),
}
