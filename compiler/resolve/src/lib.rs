//! Name resolution over modules.
